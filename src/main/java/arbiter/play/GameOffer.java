package arbiter.play;

import arbiter.assignment.Assignment;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.mistakes.KnownGame;
import arbiter.games.Games;
import arbiter.io.BadInput;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.io.Text;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A game that the window offers.
 *
 * @param key its name in saved games and over the network, which differs when its rules do
 * @param help its rules in words, without those of the pieces
 */
public record GameOffer(String key, Rules rules, Message title, Message about, List<Message> help) {
    public static List<GameOffer> builtIn() {
        return Games.NAMES.stream()
                .map(name -> builtIn(Games.named(name).orElseThrow()))
                .toList();
    }

    private static GameOffer builtIn(Rules rules) {
        return new GameOffer(
                rules.name(),
                rules,
                Message.of("game." + rules.name()),
                Message.of("game." + rules.name() + ".about"),
                List.of(Message.of("rules." + rules.name())));
    }

    public static GameOffer of(Assignment assignment) {
        KnownGame game = assignment
                .reference()
                .known()
                .orElseThrow(() -> new BadInput("There are no rules to play by. The built-in games are "
                        + String.join(", ", Games.NAMES) + "."));
        boolean own = !assignment.reference().classPath().isEmpty();
        if (!own && !game.isChanged()) {
            return builtIn(game.rules());
        }
        List<Message> help = new ArrayList<>(
                own ? ownHelp(assignment, game) : builtIn(game.rules()).help());
        game.houseRules().forEach(rule -> help.add(Message.of("rules.instead", rule.text())));
        return new GameOffer(
                assignment.rulesFingerprint(),
                game.rules(),
                Language.translated(assignment.title()),
                own ? Message.none() : Message.of("handout.changes"),
                help);
    }

    /** The start of the handout, and the named rules. A kit's handout lists those already. */
    private static List<Message> ownHelp(Assignment assignment, KnownGame game) {
        String page = Stream.of(assignment.home(), assignment.home().resolve(".."))
                .map(home -> home.resolve("handout/en.md"))
                .filter(Files::exists)
                .findFirst()
                .map(Text::read)
                .orElse("")
                .replaceFirst("(?s)(<!--|## Your class).*", "")
                .replaceAll("(?m)^#.*|[`*]|\\\\(\\p{Punct})", "$1")
                .replaceAll("(?<=\\S)\n(?=[\\w(])", " ")
                .strip();
        return Stream.concat(
                        Stream.of(page).filter(text -> !text.isEmpty()),
                        game.namedRules().stream().map(Rule::sentence).filter(sentence -> !page.contains(sentence)))
                .map(Message::verbatim)
                .toList();
    }
}
