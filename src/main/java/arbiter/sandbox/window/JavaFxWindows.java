package arbiter.sandbox.window;

import java.awt.Rectangle;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Reads JavaFX's windows by reflection, as Arbiter is built without it. */
final class JavaFxWindows {
    private JavaFxWindows() {}

    static List<OpenWindow> all(ClassLoader program) {
        if (Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("JavaFX Application Thread"))) {
            return List.of();
        }
        try {
            Class<?> windows = Class.forName("javafx.stage.Window", true, program);
            java.util.concurrent.FutureTask<List<OpenWindow>> reading = new java.util.concurrent.FutureTask<>(() ->
                    each(call(windows, "getWindows")).map(JavaFxWindows::read).toList());
            call(Class.forName("javafx.application.Platform", true, program), "runLater", reading);
            return reading.get(3, TimeUnit.SECONDS);
        } catch (ClassNotFoundException
                | InterruptedException
                | ExecutionException
                | TimeoutException
                | IllegalStateException notReady) {
            return List.of();
        }
    }

    private static OpenWindow read(Object window) {
        Object root = call(call(window, "getScene"), "getRoot");
        return new OpenWindow(
                window.getClass().getSimpleName().contains("Stage") ? text(call(window, "titleProperty")) : "",
                rectangle(window, "getX", "getY"),
                each(call(root, "lookupAll", ".button"))
                        .filter(node -> call(node, "isVisible").equals(true))
                        .map(node -> new OpenWindow.Control(
                                text(call(node, "textProperty")),
                                rectangle(
                                        call(node, "localToScreen", call(node, "getBoundsInLocal")),
                                        "getMinX",
                                        "getMinY"),
                                true))
                        .toList(),
                each(call(root, "lookupAll", "MenuBar"))
                        .flatMap(bar -> each(call(bar, "getMenus")))
                        .flatMap(menu -> each(call(menu, "getItems"))
                                .map(item ->
                                        text(call(menu, "textProperty")) + " > " + text(call(item, "textProperty"))))
                        .toList(),
                each(call(root, "lookupAll", "*"))
                        .anyMatch(node -> node.getClass().getSimpleName().equals("Canvas")
                                || (node.getClass().getSimpleName().matches(".*Pane|Group")
                                        && each(call(node, "getChildrenUnmodifiable"))
                                                        .count()
                                                >= 2 * OpenWindow.FEWEST_SQUARES)),
                null);
    }

    private static String text(Object property) {
        return call(property, "getValueSafe").toString();
    }

    private static Rectangle rectangle(Object area, String x, String y) {
        int[] numbers = Stream.of(x, y, "getWidth", "getHeight")
                .mapToInt(getter -> ((Number) call(area, getter)).intValue())
                .toArray();
        return new Rectangle(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static Stream<Object> each(Object collection) {
        return List.<Object>copyOf((Collection<?>) collection).stream();
    }

    private static Object call(Object target, String method, Object... arguments) {
        try {
            return new java.beans.Expression(target, method, arguments).getValue();
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }
}
