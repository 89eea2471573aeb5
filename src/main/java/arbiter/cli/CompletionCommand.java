package arbiter.cli;

import picocli.CommandLine.Command;

@Command(
        description = "Prints the script for Tab completion in bash or zsh.",
        footer = {"", "Example:", "  source <(./grader completion)"})
final class CompletionCommand extends ArbiterCommand {
    @Override
    public Integer call() {
        out().print(picocli.AutoComplete.bash("grader", Main.commandLine())
                + "complete -F _complete_grader -o default ./grader\n");
        return Main.OK;
    }
}
