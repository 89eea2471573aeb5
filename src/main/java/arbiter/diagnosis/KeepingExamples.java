package arbiter.diagnosis;

import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.yaml.CaseWriter;
import arbiter.grading.judge.Finding;
import arbiter.grading.ledger.Fault;
import arbiter.grading.ledger.Observation;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A case of saves or accounts compares a program with itself, and so cannot be cut down. The shortest is shown, with the program's files. */
record KeepingExamples(Reference reference, Diagnostician.Probe probe) {
    private static final int LONGEST_LISTING = 2000;
    private static final String LEFT_OUT = "[...]";

    Optional<Diagnosis.Example> of(Fault fault) {
        return fault.failures().stream()
                .filter(Observation::isVisible)
                .map(Observation::finding)
                .filter(found -> found.deviation().isPresent()
                        && found.of().script().orElseThrow().plan().keeping().isPresent())
                .min(Comparator.comparingInt(Finding::step))
                .map(this::example);
    }

    private Diagnosis.Example example(Finding failure) {
        Case one = failure.of();
        Case alone = Case.probe(one.id(), one.title(), one.topic(), one.script().orElseThrow());
        Diagnosis.Example plain = Diagnosis.Example.of(
                failure.result(),
                Map.of(one.id() + ".yaml", CaseWriter.write(List.of(alone), reference, Map.of())),
                null);
        return filesBefore(failure).map(listing -> showing(plain, listing)).orElse(plain);
    }

    /** What the saves' folder held just before the call that went wrong. */
    private Optional<String> filesBefore(Finding failure) {
        Case one = failure.of();
        Script script = one.script().orElseThrow();
        List<Script.Step> steps = new ArrayList<>(script.steps().subList(0, script.actionAt(failure.step())));
        steps.add(new Script.Step(Call.Keep.Step.SHOW_FILES.with(), new Expectation.Returns(), ""));
        return probe.run(Case.probe(one.id(), one.title(), one.topic(), script.with(steps)), Request.Mode.ALONE)
                .map(Finding::replies)
                .filter(replies -> replies.size() == steps.size())
                .map(replies -> replies.get(replies.size() - 1) instanceof Reply.Saved files ? files.text() : "")
                .filter(listing -> !listing.isEmpty());
    }

    private static Diagnosis.Example showing(Diagnosis.Example plain, String listing) {
        Evidence evidence = plain.evidence();
        List<Evidence.Exhibit> exhibits = new ArrayList<>(evidence.exhibits());
        String shown = StringUtils.abbreviate(listing, LEFT_OUT, LONGEST_LISTING);
        exhibits.add(new Evidence.Input(shown, 0));
        Message files = Message.of(shown.contains(LEFT_OUT) ? "example.filesInPart" : "example.files");
        return new Diagnosis.Example(
                Message.join("sentences", List.of(plain.message(), files)),
                new Evidence(evidence.earlier(), evidence.call(), exhibits),
                plain.files(),
                null);
    }
}
