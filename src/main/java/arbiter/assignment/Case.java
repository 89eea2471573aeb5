package arbiter.assignment;

import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.io.Language;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * One thing that a submission passes or fails.
 *
 * @param task the id of the top-level task that it counts towards
 * @param part the id of the part within that task, or empty
 * @param requirement the id of the one that it speaks for; empty in a task that has none
 * @param rule a name that the cases which test one rule share
 * @param limit its own time limit, in place of the rubric's
 */
public record Case(
        String id,
        String title,
        String hint,
        Topic topic,
        String task,
        String part,
        String requirement,
        String rule,
        boolean hidden,
        boolean generated,
        BigDecimal weight,
        Optional<Duration> limit,
        Procedure procedure) {
    /** Starts the rule of a generated case, so that it is still known for one once a kit or bundle has written it out. */
    public static final String RANDOM = "random: ";

    /** Starts the rule of a case that was made for a named rule, before that rule's id. */
    public static final String NAMED = "named: ";

    /** Whether it was made for a named rule. */
    public boolean named() {
        return rule.startsWith(NAMED);
    }

    public boolean isFor(Rule named) {
        return rule.length() == NAMED.length() + named.id().length() && rule.endsWith(named.id()) && named();
    }

    /** Whether this is its title in some language, whatever the letter case, spacing and punctuation. */
    boolean isTitled(String typed) {
        String wanted = bare(typed);
        return !wanted.isEmpty()
                && Language.all().stream().anyMatch(language -> wanted.equals(bare(language.title(title))));
    }

    private static String bare(String text) {
        return text.replaceAll("[^\\p{L}\\d]", "").toLowerCase(Locale.ROOT);
    }

    /** Whether it comes from random play, and so adds evidence without being a rule that needs any. */
    public boolean random() {
        return rule.startsWith(RANDOM);
    }

    /** A case that belongs to no task, made to ask a program something. */
    public static Case probe(String id, String title, Topic topic, Script script) {
        return new Case(id, title, "", topic, "", "", "", id, false, true, BigDecimal.ONE, Optional.empty(), script);
    }

    public Case with(Procedure other) {
        return new Case(id, title, hint, topic, task, part, requirement, rule, hidden, generated, weight, limit, other);
    }

    public Case speakingFor(String other) {
        return new Case(id, title, hint, topic, task, part, other, rule, hidden, generated, weight, limit, procedure);
    }

    public Case weighing(BigDecimal other) {
        return new Case(
                id, title, hint, topic, task, part, requirement, rule, hidden, generated, other, limit, procedure);
    }

    public Optional<Script> script() {
        return procedure instanceof Script script ? Optional.of(script) : Optional.empty();
    }
}
