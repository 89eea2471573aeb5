package arbiter.assignment.yaml;

import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.assignment.Procedure;
import arbiter.assignment.Reference;
import arbiter.io.Text;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Writes cases as a case file holds them. */
public final class CaseWriter {
    private final Reference reference;
    private final Map<String, String> fileNames;

    private CaseWriter(Reference reference, Map<String, String> fileNames) {
        this.reference = reference;
        this.fileNames = fileNames;
    }

    /** @param fileNames by their text, the files that lie beside the case file and need not be written into it */
    public static String write(List<Case> cases, Reference reference, Map<String, String> fileNames) {
        return YamlFile.write(Map.of(
                "cases",
                cases.stream()
                        .map(new CaseWriter(reference, fileNames)::entries)
                        .toList()));
    }

    private Map<String, Object> entries(Case one) {
        Map<String, Object> entries = new LinkedHashMap<>();
        entries.put("id", one.id());
        entries.put("title", one.title());
        entries.put("hint", one.hint());
        entries.put("topic", one.topic().id());
        entries.put("requirement", one.requirement());
        entries.put("rule", one.requirement().isEmpty() || one.rule().equals(one.id()) ? "" : one.rule());
        entries.put("hidden", one.hidden() ? true : "");
        entries.put("generated", one.hidden() && one.generated() ? true : "");
        entries.put("weight", one.weight().compareTo(BigDecimal.ONE) == 0 ? "" : Text.number(one.weight()));
        entries.values().removeIf(""::equals);
        one.limit().ifPresent(limit -> entries.put("limit", limit.toMillis() + "ms"));
        if (one.procedure() instanceof Procedure.Documented documented) {
            entries.put("documented", documented.className());
        }
        one.script().ifPresent(script -> plan(script.plan(), entries));
        return entries;
    }

    private void plan(Plan plan, Map<String, Object> entries) {
        if (plan.keeping().isPresent()) {
            Plan.Keeping recipe = plan.keeping().get();
            entries.put("keeps", recipe.rule().id() + " " + recipe.number() + " " + recipe.seed());
            return;
        }
        if (reference instanceof Reference.Modelled) {
            entries.put("steps", plan.steps().stream().map(ModelSteps::written).toList());
            return;
        }
        plan.board().ifPresent(load -> entries.put("board", argument(load.call())));
        plan.moves().ifPresent(play -> entries.put("moves", argument(play.call())));
        if (!plan.steps().isEmpty()
                || (!plan.comparesAll()
                        && plan.expect().isEmpty()
                        && plan.allowed().isEmpty()
                        && plan.refused().isEmpty())) {
            entries.put("steps", plan.steps().stream().map(this::step).toList());
        }
        plan.expect().ifPresent(expect -> {
            Map<String, Object> listed = new LinkedHashMap<>();
            expect.error().ifPresent(error -> details(error, listed));
            expect.skipped().ifPresent(skips -> details(skips, listed));
            expect.looks()
                    .forEach(look ->
                            listed.put(word(look.call()), answer(look.written().orElseThrow())));
            entries.put("expect", listed);
        });
        if (!plan.allowed().isEmpty()) {
            entries.put(
                    "allowed",
                    plan.allowed().stream().map(ask -> argument(ask.call())).toList());
        }
        if (!plan.refused().isEmpty()) {
            entries.put(
                    "refused",
                    plan.refused().stream().map(ask -> argument(ask.call())).toList());
        }
        plan.namedAtLeastOnce().ifPresent(error -> entries.put("named-at-least-once", error.name()));
    }

    private Object step(Plan.Step step) {
        if (step instanceof Plan.Replay replay) {
            return Map.of("replay", file(replay.moveFile()));
        }
        Call call = ((Plan.Ask) step).call();
        Optional<Expectation> written = ((Plan.Ask) step).written();
        if (call instanceof Call.Plain) {
            return written.<Object>map(expected -> Map.of(word(call), answer(expected)))
                    .orElse(word(call));
        }
        if (call instanceof Call.PieceAt at) {
            return Map.of("pieces", Map.of(at.square().toString(), answer(written.orElseThrow())));
        }
        if (written.equals(Optional.of(Expectation.ACCEPTED))) {
            return argument(call);
        }
        Map<String, Object> entries = new LinkedHashMap<>();
        entries.put(
                call instanceof Call.Evaluate ? "eval" : call instanceof Call.Supertypes ? "class" : word(call),
                argument(call));
        written.ifPresent(expected -> details(expected, entries));
        return entries;
    }

    private static String word(Call call) {
        return call.op().name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private String file(String text) {
        return fileNames.getOrDefault(text, text);
    }

    private String argument(Call call) {
        if (call instanceof Call.Load load) {
            return file(load.text());
        }
        if (call instanceof Call.Play play) {
            return file(play.text());
        }
        if (call instanceof Call.MakeMove make) {
            return reference.name(make.move());
        }
        if (call instanceof Call.Targets targets) {
            return targets.from().toString();
        }
        return call instanceof Call.Supertypes asked ? asked.type() : call.code();
    }

    /** The value of a step whose key is its call. */
    private Object answer(Expectation expected) {
        if (expected instanceof Expectation.WholeBoard whole) {
            return ((Reference.Playable) reference).text(whole.letters());
        }
        return expected instanceof Expectation.OneOf choices
                ? choices.moves().stream().map(reference::name).toList()
                : expected.describe().english();
    }

    private static void details(Expectation expected, Map<String, Object> entries) {
        if (expected instanceof Expectation.Refusal refusal) {
            entries.put("error", errors(refusal.errors()));
            if (refusal.line() != Reply.Refused.NO_LINE) {
                entries.put("line", refusal.line());
            }
        } else if (expected instanceof Expectation.Skips skips) {
            entries.put(
                    "skipped",
                    skips.skips().stream()
                            .map(skip -> new TreeMap<>(Map.of("step", skip.step(), "error", errors(skip.errors())))
                                    .descendingMap())
                            .toList());
        } else if (expected instanceof Expectation.Exactly exactly
                && exactly.reply() instanceof Reply.Squares targets) {
            entries.put("are", targets.squares());
        } else if (expected instanceof Expectation.Prints prints) {
            entries.put("is", prints.text());
        } else if (expected instanceof Expectation.Elements elements) {
            entries.put("elements", elements.sorted());
        } else if (expected instanceof Expectation.Sign sign) {
            entries.put("sign", Expectation.Sign.NAMES.get(sign.signum() + 1));
        } else if (expected instanceof Expectation.Supertype parent) {
            entries.put("extends", parent.name());
        }
    }

    private static Object errors(List<Enum<?>> errors) {
        return errors.isEmpty() ? "any" : errors;
    }
}
