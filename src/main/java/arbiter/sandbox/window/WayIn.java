package arbiter.sandbox.window;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses what to press next, to get from a program's menus and forms to its board. */
final class WayIn {
    /** The likeliest first. An account is made before it is used. */
    private static final List<Pattern> LIKELIEST = Stream.of(
                    ".*(guest|visitor|tourist|skip|游客|访客|跳过).*",
                    ".*(regist|sign.?up|注册).*",
                    "(ok|yes|confirm|submit|sure|确定|确认|是|好|提交).*",
                    ".*(log.?in|sign.?in|登录|登陆).*",
                    ".*(pvp|two|double|human|local|offline|双人|人人|本地|单机|对弈).*",
                    ".*(start|new|play|begin|enter|classic|开始|新游戏|进入|经典).*",
                    "(?!.*(back|return|cancel|no\\b|help|about|rule|setting|option|load|music|rank|online|net|返回|取消|否|帮助|关于|规则|设置|读|载|音|排|联)).*")
            .map(words -> Pattern.compile("(?is)" + words))
            .toList();

    private final Map<List<Object>, Integer> pressed = new HashMap<>();

    /** What has been pressed least, so that no round of menus is walked twice before every other. */
    Optional<OpenWindow.Control> next(OpenWindow window, List<OpenWindow.Control> choices) {
        Optional<OpenWindow.Control> next = choices.stream()
                .min(Comparator.comparing((OpenWindow.Control one) ->
                                times(window, one) + (rank(one) == LIKELIEST.size() ? 1 : 0))
                        .thenComparing(WayIn::rank));
        next.ifPresent(one -> pressed.merge(key(window, one), 1, Integer::sum));
        return next;
    }

    boolean hasTriedAll(OpenWindow window, List<OpenWindow.Control> choices) {
        return choices.stream().allMatch(one -> times(window, one) > 0 || rank(one) == LIKELIEST.size());
    }

    private int times(OpenWindow window, OpenWindow.Control control) {
        return pressed.getOrDefault(key(window, control), 0);
    }

    private static List<Object> key(OpenWindow window, OpenWindow.Control control) {
        return List.of(
                window.title(),
                window.controls().stream().map(OpenWindow.Control::label).toList(),
                window.controls().indexOf(control));
    }

    private static int rank(OpenWindow.Control control) {
        return IntStream.range(0, LIKELIEST.size())
                .filter(i -> LIKELIEST.get(i).matcher(control.label()).matches())
                .findFirst()
                .orElse(LIKELIEST.size());
    }
}
