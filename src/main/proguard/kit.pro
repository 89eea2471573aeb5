# Cuts arbiter.jar's classes down to those that a kit may run, so that its jar stays under 4 MB.
# ExportedJar takes the classes from the result, less the other games, and all other files from arbiter.jar.
-injars '<target>/arbiter.jar'(!org/eclipse/**,!com/googlecode/**,!org/slf4j/**,!org/jline/**,!org/junit/jupiter/**,!org/junit/platform/reporting/open/**,!org/opentest4j/reporting/**,!META-INF/**,**.class)
-libraryjars '<target>/jdk'

# The libraries name optional classes that are not here, and the JDK's lie in a folder for each module.
-dontwarn
-dontnote

# Only debugging information goes: names stay, for reflection and for stack traces.
-dontoptimize
-keepnames class ** { *; }
-keepattributes Signature,InnerClasses,EnclosingMethod,Exceptions,Record,PermittedSubclasses,MethodParameters,RuntimeVisible*Annotations,AnnotationDefault

# What a kit's scripts and tests start, what students' and instructors' code calls, and what a worker loads by name.
-keep class arbiter.cli.Main, arbiter.cli.CheckCommand, arbiter.cli.PlayCommand, arbiter.cli.PackCommand
-keep class arbiter.grading.junit.GradedCases, arbiter.grading.junit.CaseEngine
-keep class arbiter.api.**, arbiter.adapter.**, arbiter.kit.**, arbiter.game.**, arbiter.games.**, arbiter.sandbox.**
-keepclassmembers class arbiter.** { *; }
-keep @interface org.jspecify.**, org.apiguardian.**, **.Testable

# What the libraries find by reflection.
-keepclassmembers class * { <init>(); @picocli.** *; }
-keepclassmembers enum * { <fields>; **[] values(); ** valueOf(java.lang.String); }
-keepclassmembers @interface * { *; }

# Swing loads the look of a component by name, when one is made. The window has no tabs, split panes, trees or inner frames.
-keep class !**.FlatTabbedPane*, !**.FlatSplitPane*, !**.FlatTree*, !**.FlatInternalFrame*, !**.FlatDesktop*,
    com.formdev.flatlaf.ui.*UI, com.formdev.flatlaf.ui.*Border*, com.formdev.flatlaf.icons.*Icon {
    <init>(...);
    ** createUI(...);
}
