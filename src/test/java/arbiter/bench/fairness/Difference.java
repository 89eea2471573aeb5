package arbiter.bench.fairness;

import arbiter.game.Rules;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;

/** A question of a trial that a program answered otherwise than the reference. */
record Difference(List<Question> trial, int index, Reply reply) {
    Question question() {
        return trial.get(index);
    }

    /** The call with its board. A wrong look is told with the call that it looked at. */
    String describe(Rules rules) {
        int action = index;
        while (action > 0 && trial.get(action).call().op().looks()) {
            action--;
        }
        Question cause = trial.get(action);
        String calls = code(cause.call())
                + (action == index ? "" : ", then " + code(question().call()));
        return calls + " gives " + oneLine(reply.toString()) + ", not "
                + oneLine(question().answer().toString())
                + (rules == null
                        ? ""
                        : ", from\n" + rules.files().write(cause.before()).strip());
    }

    private static String code(Call call) {
        if (call instanceof Call.Load load) {
            return "load(" + oneLine(load.text()) + ")";
        }
        return call instanceof Call.Play play ? "play(" + oneLine(play.text()) + ")" : call.code();
    }

    private static String oneLine(String text) {
        return text.replace("\n", "\\n");
    }
}
