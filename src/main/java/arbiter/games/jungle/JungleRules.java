package arbiter.games.jungle;

import arbiter.game.Rule;
import arbiter.game.mistakes.HouseRule;
import java.util.List;

/** The named rules of Jungle. */
final class JungleRules {
    static final Rule STEP = Rule.of("step", "steps", 3, "Each animal steps one square along a file or rank.");
    static final Rule TAKES =
            Rule.of("takes", "strength", 3, "An animal may take an enemy that is weaker than itself, or as strong.");
    static final Rule SPARES_STRONGER =
            Rule.of("spares-stronger", "strength", 3, "An animal cannot take an enemy that is stronger than itself.");
    static final Rule RAT_TAKES_ELEPHANT =
            Rule.of("rat-takes-elephant", "strength", 1, "The rat may take the elephant all the same.");
    static final Rule ELEPHANT_SPARES_RAT =
            Rule.of("elephant-spares-rat", "strength", 1, "The elephant cannot take the rat.");
    static final Rule RAT_SWIMS =
            Rule.of("rat-swims", "river", 3, "The rat may enter the river, move along it and leave it.");
    static final Rule ONLY_RAT_SWIMS = Rule.of("only-rat-swims", "river", 3, "No other animal enters the river.");
    static final Rule TAKES_IN_RIVER =
            Rule.of("takes-in-river", "river", 1, "A rat in the river may take a rat in the river.");
    static final Rule NONE_ACROSS_BANK = Rule.of(
            "none-across-bank", "river", 2, "Nothing is taken from land into the river, or from the river onto land.");
    static final Rule LEAP = Rule.of(
            "leap",
            "leaps",
            4,
            "The lion and the tiger may leap straight over a river, along a file or rank, onto the first square beyond it.");
    static final Rule LEAP_TAKES = Rule.of(
            "leap-takes",
            "leaps",
            1,
            "A leap may take an enemy on the square where it lands, by the usual rules of strength.");
    static final Rule ONLY_TWO_LEAP = Rule.of("only-two-leap", "leaps", 1, "No other animal leaps.");
    static final Rule LEAP_BLOCKED =
            Rule.of("leap-blocked", "leaps", 2, "A rat of either side in the way stops a leap.");
    static final Rule ENTERS_TRAP =
            Rule.of("enters-trap", "traps", 1, "Any animal may move onto any trap, its own side's too.");
    static final Rule TRAP_WEAKENS = Rule.of(
            "trap-weakens",
            "traps",
            8,
            "An animal in one of the other side's traps may be taken by any enemy, whatever the rules of strength say.");
    static final Rule OWN_TRAP_HARMLESS =
            Rule.of("own-trap-harmless", "traps", 2, "A trap does not weaken its owner's animals.");
    static final Rule TRAPPED_TAKES =
            Rule.of("trapped-takes", "traps", 1, "An animal in a trap still takes with its usual strength.");
    static final Rule TRAP_LEFT =
            Rule.of("trap-left", "traps", 1, "An animal that has left a trap is as strong as before.");
    static final Rule OWN_DEN = Rule.of("own-den", "dens", 2, "No animal may enter its own den.");
    static final Rule ENEMY_DEN = Rule.of("enemy-den", "dens", 2, "Any animal may enter the other side's den.");
    static final Rule DEN_WINS = Rule.of("den-wins", "ending", 8, "The side that enters the other's den wins.");
    static final Rule NO_ANIMALS = Rule.of("no-animals", "ending", 2, "A side that has no animal left loses.");
    static final Rule NO_MOVE = Rule.of("no-move", "ending", 1, "A side that has animals but no move loses.");

    static final Rule DOG_ABOVE_WOLF = HouseRule.switchFor("dog-above-wolf");
    static final Rule TIGER_JUMPS_SIDEWAYS = HouseRule.switchFor("tiger-jumps-sideways");

    static final Rule TRAPPED_POWERLESS = HouseRule.switchFor("trapped-powerless");
    static final Rule LEAPS_OWN_RAT = HouseRule.switchFor("leaps-own-rat");

    static final List<Rule> ALL = List.of(
            STEP,
            TAKES,
            SPARES_STRONGER,
            RAT_TAKES_ELEPHANT,
            ELEPHANT_SPARES_RAT,
            RAT_SWIMS,
            ONLY_RAT_SWIMS,
            TAKES_IN_RIVER,
            NONE_ACROSS_BANK,
            LEAP,
            LEAP_TAKES,
            ONLY_TWO_LEAP,
            LEAP_BLOCKED,
            ENTERS_TRAP,
            TRAP_WEAKENS,
            OWN_TRAP_HARMLESS,
            TRAPPED_TAKES,
            TRAP_LEFT,
            OWN_DEN,
            ENEMY_DEN,
            DEN_WINS,
            NO_ANIMALS,
            NO_MOVE);

    private JungleRules() {}
}
