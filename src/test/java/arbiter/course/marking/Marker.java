package arbiter.course.marking;

import arbiter.io.Disk;
import arbiter.testing.Run;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.*;
import org.openqa.selenium.Alert;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.*;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;
import org.openqa.selenium.interactions.Actions;

/** An assistant at the marking page, in headless Chromium. */
final class Marker implements AutoCloseable {
    private final ChromeDriver browser;

    Marker() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Run.path("chromium").orElseThrow().toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1366,650");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                Run.path("chromedriver").orElseThrow().toFile())
                        .build(),
                options);
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 1366, "height", 650, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Every request then takes this much longer. */
    void slowDown(Duration latency) {
        ChromiumNetworkConditions line = new ChromiumNetworkConditions();
        line.setLatency(latency);
        browser.setNetworkConditions(line);
    }

    void visit(Path page) {
        browser.get(page.toUri().toString());
    }

    void back() {
        browser.navigate().back();
    }

    void pressWith(Keys modifier, String key) {
        new Actions(browser).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
    }

    /** Types over what a field holds. */
    void fill(String selector, CharSequence... keys) {
        script("const field = document.querySelector(arguments[0]); field.focus(); field.select()", selector);
        press(keys);
    }

    /** One step, since the page may draw its elements anew between any two. */
    String script(String code, Object... arguments) {
        return String.valueOf(browser.executeScript(code, arguments));
    }

    void click(String selector) {
        await(() -> script("const it = document.querySelector(arguments[0]); it?.click(); return Boolean(it)", selector)
                .equals("true"));
    }

    String value(String selector) {
        return script("return document.querySelector(arguments[0])?.value", selector);
    }

    /** Gives the question, which it answers with no. */
    String decline() {
        Alert question = browser.switchTo().alert();
        String text = question.getText();
        question.dismiss();
        return text;
    }

    void open(String address, String name) {
        browser.get(address);
        await(() -> !text("#name").isEmpty());
        find("#marker").clear();
        find("#marker").sendKeys(name, Keys.ENTER);
    }

    WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return script("return document.querySelector(arguments[0])?.textContent ?? ''", selector);
    }

    boolean isTicked(String selector) {
        return script("return document.querySelector(arguments[0])?.checked", selector)
                .equals("true");
    }

    void share(String name) {
        browser.findElement(By.xpath("//option[.='" + name + "']")).click();
    }

    void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    /** Clicks the pane that shows the student's screen, at fractions of its width and height. */
    void clickScreen(double x, double y) {
        WebElement screen = find("#screen");
        new Actions(browser)
                .moveToElement(
                        screen, (int) ((x - 0.5) * screen.getSize().width), (int) ((y - 0.5) * screen.getSize().height))
                .click()
                .perform();
    }

    /** The colour there, as red, green and blue; empty before the screen has come. */
    String colourAt(double x, double y) {
        return String.valueOf(browser.executeScript(
                "const c = document.querySelector('#screen canvas'); return c?.width ? c.getContext('2d').getImageData(c.width * arguments[0], c.height * arguments[1], 1, 1).data.slice(0, 3).map(v => v > 127 ? 255 : 0).join() : ''",
                x,
                y));
    }

    void confirm() {
        browser.switchTo().alert().accept();
    }

    String title() {
        return browser.getTitle();
    }

    void screenshot(String name) {
        Disk.write(Path.of("target/screens/" + name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
    }

    void shows(String selector, String text) {
        await(() -> text(selector).contains(text));
    }

    void await(BooleanSupplier condition) {
        for (long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
                !condition.getAsBoolean();
                java.util.concurrent.locks.LockSupport.parkNanos(50_000_000)) {
            if (System.nanoTime() > end) {
                screenshot("marking-failed");
                throw new AssertionError("It never came to pass. The page says: " + text("#notice") + text("#running"));
            }
        }
    }

    @Override
    public void close() {
        browser.quit();
    }
}
