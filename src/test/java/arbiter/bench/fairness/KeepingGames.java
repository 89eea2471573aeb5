package arbiter.bench.fairness;

import static arbiter.sandbox.protocol.Call.Keep.Step.LOAD_FROM;
import static arbiter.sandbox.protocol.Call.Keep.Step.LOAD_GAME;
import static arbiter.sandbox.protocol.Call.Keep.Step.LOG_IN;
import static arbiter.sandbox.protocol.Call.Keep.Step.LOG_OUT;
import static arbiter.sandbox.protocol.Call.Keep.Step.REGISTER;
import static arbiter.sandbox.protocol.Call.Keep.Step.RESTART;
import static arbiter.sandbox.protocol.Call.Keep.Step.SAVE_GAME;
import static arbiter.sandbox.protocol.Call.Keep.Step.SAVE_TO;
import static arbiter.sandbox.protocol.Call.Keep.Step.USE_FOLDER;

import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Random saves, logins and restarts between a model's games. The right answers come from two maps, as the handout describes them. */
final class KeepingGames {
    private static final List<String> NAMES = List.of("ann", "anna", "bo7");
    private static final List<String> PASSWORDS = List.of("Secret1", "secret1", "Secret12");
    private static final int CALLS = 30;

    private final List<List<Question>> games;
    private final boolean accounts;
    private final Random random;
    private final List<Question> questions = new ArrayList<>();
    private final Map<String, String> passwords = new HashMap<>();

    /** What the program should tell of the game in each save: a user's by name, and the file's. */
    private final Map<String, List<Question>> saves = new HashMap<>();

    private List<Question> inHand = List.of();
    private String user = "";

    private KeepingGames(List<List<Question>> games, boolean accounts, Random random) {
        this.accounts = accounts;
        this.games = games;
        this.random = random;
    }

    /** @param games each a start, and then calls with the looks that follow them */
    static List<List<Question>> among(List<List<Question>> games, boolean accounts, int count) {
        Random random = new Random(3);
        List<List<Question>> all = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            all.add(new KeepingGames(games, accounts, random).make());
        }
        return all;
    }

    private List<Question> make() {
        questions.add(games.get(0).get(0));
        begin();
        for (int i = 0; i < CALLS; i++) {
            switch (random.nextInt(accounts ? 9 : 4)) {
                case 0 -> play();
                case 1 -> saveToTheFile();
                case 2 -> load(LOAD_FROM.with(), "the file");
                case 3 -> {
                    ask(RESTART.with(), Reply.DONE);
                    begin();
                }
                case 4 -> register(any(NAMES), any(PASSWORDS));
                case 5 -> logIn(any(NAMES), any(PASSWORDS));
                case 6 -> {
                    String name = any(NAMES);
                    logIn(name, passwords.getOrDefault(name, any(PASSWORDS)));
                }
                case 7 -> saveForTheUser();
                default -> load(LOAD_GAME.with(), user);
            }
        }
        return questions;
    }

    private String any(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }

    private void begin() {
        play();
        if (accounts) {
            ask(USE_FOLDER.with(), Reply.DONE);
        }
        user = "";
    }

    /** The first calls of some game. */
    private void play() {
        List<Question> game = games.get(random.nextInt(games.size()));
        int end = 2 + random.nextInt(game.size() - 2);
        while (end < game.size() && game.get(end).call().op().looks()) {
            end++;
        }
        int firstLook = end;
        while (game.get(firstLook - 1).call().op().looks()) {
            firstLook--;
        }
        questions.addAll(game.subList(1, end));
        inHand = game.subList(firstLook, end);
    }

    /** It is left open whether that logs the user in. */
    private void register(String name, String password) {
        ask(REGISTER.with(name, password), new Reply.Flag(passwords.putIfAbsent(name, password) == null));
        ask(LOG_OUT.with(), Reply.DONE);
        user = "";
        play();
    }

    /** It is left open what that does to the game in hand. */
    private void logIn(String name, String password) {
        user = password.equals(passwords.get(name)) ? name : "";
        ask(LOG_IN.with(name, password), new Reply.Flag(!user.isEmpty()));
        play();
    }

    private void saveToTheFile() {
        ask(SAVE_TO.with(), Reply.DONE);
        saves.put("the file", inHand);
    }

    private void saveForTheUser() {
        ask(SAVE_GAME.with(), new Reply.Flag(!user.isEmpty()));
        if (!user.isEmpty()) {
            saves.put(user, inHand);
        }
    }

    private void load(Call call, String save) {
        ask(call, new Reply.Flag(saves.containsKey(save)));
        inHand = saves.getOrDefault(save, inHand);
        questions.addAll(inHand);
    }

    private void ask(Call call, Reply answer) {
        questions.add(new Question(null, call, answer, false));
    }
}
