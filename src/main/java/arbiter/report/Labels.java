package arbiter.report;

import arbiter.result.Verdict;
import arbiter.support.Language;
import arbiter.support.Text;
import java.math.BigDecimal;

/** The fixed words of a student's report. */
public record Labels(Language language) {
    public String code() {
        return language.pick("en", "zh-Hans");
    }

    public String toMend() {
        return language.pick("What to mend", "需要修改的地方");
    }

    public String smallest() {
        return language.pick("The smallest example", "最小的例子");
    }

    public String explains(int count) {
        return language.pick("Explains " + Text.count(count, "failed case"), "涉及 " + count + " 个未通过的用例");
    }

    public String before() {
        return language.pick("before", "之前");
    }

    public String expected() {
        return language.pick("expected", "应当是");
    }

    public String actual() {
        return language.pick("yours", "你的结果");
    }

    public String earlier() {
        return language.pick("Earlier calls", "之前的调用");
    }

    public String hint() {
        return language.pick("Hint", "提示");
    }

    public String hidden() {
        return language.pick("hidden", "隐藏");
    }

    public String byHand() {
        return language.pick("marked by hand", "人工评分");
    }

    public String notAttempted() {
        return language.pick("not attempted", "未尝试");
    }

    public String task() {
        return language.pick("Task", "任务");
    }

    public String cases() {
        return language.pick("Cases passed", "通过的用例");
    }

    public String score() {
        return language.pick("Score", "得分");
    }

    public String allPassed() {
        return language.pick("No case failed.", "没有未通过的用例。");
    }

    public String notGradable() {
        return language.pick("This submission could not be graded", "无法评测这份提交");
    }

    public String ourFault() {
        return language.pick("The grader failed. This costs no points; it must be run again", "评测程序出错。这不会扣分，需要重新评测");
    }

    public String late(BigDecimal percent) {
        return language.pick("Late: " + Text.number(percent) + "% deducted.", "迟交：扣除 " + Text.number(percent) + "%。");
    }

    public String comment() {
        return language.pick("Comment", "评语");
    }

    public String unsandboxed() {
        return language.pick("This ran as a limited process, without the sandbox.", "本次评测在受限进程中运行，没有使用沙箱。");
    }

    /** Why there is no score; empty when there is one. */
    public String headline(Verdict verdict) {
        return switch (verdict) {
            case GRADED -> "";
            case NOT_GRADABLE -> notGradable();
            case GRADER_ERROR -> ourFault();
        };
    }
}
