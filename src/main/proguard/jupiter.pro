# What a kit needs besides if the assignment has JUnit tests of its own, which may use any of Jupiter.
-include kit.pro
-injars '<target>/arbiter.jar'(org/junit/jupiter/**.class)
-outjars '<target>/kit/jupiter.jar'(org/junit/**,org/opentest4j/**)
-keep class org.junit.jupiter.**, org.junit.platform.commons.**, org.opentest4j.* { *; }
