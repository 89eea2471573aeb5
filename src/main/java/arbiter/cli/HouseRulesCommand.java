package arbiter.cli;

import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.games.Games;
import arbiter.report.Style;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(
        description = "Lists the house rules that a rubric can name under house-rules.",
        footer = {"", "Example:", "  ./grader house-rules --assignment othello"})
final class HouseRulesCommand extends ArbiterCommand {
    @Override
    public Integer call() {
        List<HouseRule> offered = (rubric == null ? Games.known(source()) : Optional.<KnownGame>empty())
                .or(() -> load().reference().known())
                .map(KnownGame::offered)
                .orElse(List.of());
        offered.forEach(
                rule -> out().println(Style.pad(rule.name(), 26) + language().say(rule.text())));
        if (offered.isEmpty()) {
            out().println(
                            "This assignment has no house rules: they need a built-in game, or one that names its rules.");
        }
        return Main.OK;
    }
}
