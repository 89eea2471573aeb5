package arbiter.assignment.generate;

import arbiter.assignment.Plan;
import arbiter.game.Rule;
import arbiter.game.rulebook.KeepingRules;
import arbiter.sandbox.protocol.Damage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cases of saves and accounts, for any game. */
public final class KeepingCases {
    public static final int FOR_A_RULE = 3;

    /** The number of the case that saves again and again in one long game. */
    private static final int OF_A_LONG_GAME = 7;

    /** Further cases, which save a game that a move has ended. */
    private static final int OF_ENDINGS = 2;

    private static final List<Rule> WITH_ENDINGS = List.of(KeepingRules.SAVES_THE_REST, KeepingRules.GOES_ON_AS_SAVED);

    private KeepingCases() {}

    public static List<Draft> of(DerivedCases.Kind kind, long seed) {
        List<Draft> drafts = new ArrayList<>();
        for (Rule rule : kind == DerivedCases.Kind.SAVES ? KeepingRules.OF_SAVES : KeepingRules.OF_ACCOUNTS) {
            recipes(rule, seed)
                    .forEach(recipe -> drafts.add(new Draft(rule, Plan.of(Optional.empty(), List.of(recipe)))));
        }
        return drafts;
    }

    public static List<Plan.Keeping> recipes(Rule rule, long seed) {
        int count = rule.equals(KeepingRules.SURVIVES_DAMAGE)
                ? Damage.values().length
                : FOR_A_RULE + (WITH_ENDINGS.contains(rule) ? OF_ENDINGS : 0);
        return Stream.concat(
                        IntStream.range(0, count).mapToObj(number -> new Plan.Keeping(rule, number, seed)),
                        Stream.of(new Plan.Keeping(rule, OF_A_LONG_GAME, seed)).filter(KeepingCases::isOfALongGame))
                .toList();
    }

    public static boolean isOfAnEnding(Plan.Keeping recipe) {
        return WITH_ENDINGS.contains(recipe.rule()) && recipe.number() >= FOR_A_RULE && !isOfALongGame(recipe);
    }

    public static boolean isOfALongGame(Plan.Keeping recipe) {
        return recipe.number() == OF_A_LONG_GAME
                && List.of(KeepingRules.SAVES_BOARD, KeepingRules.SAVES_THE_REST)
                        .contains(recipe.rule());
    }
}
