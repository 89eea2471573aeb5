# What a kit needs besides if the assignment has JUnit tests of its own, which may use any of Jupiter but its Kotlin.
-include kit.pro
-injars '<target>/arbiter.jar'(!**/AssertionsKt*,org/junit/jupiter/**.class)
-outjars '<target>/kit/jupiter.jar'(org/junit/**,org/opentest4j/**)
-keep class org.junit.jupiter.**, org.junit.platform.commons.**, org.opentest4j.* { *; }
