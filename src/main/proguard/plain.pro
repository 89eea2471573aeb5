# The classes of every kit.
-include kit.pro
-libraryjars '<target>/arbiter.jar'(org/junit/jupiter/**.class)
-outjars '<target>/kit/classes.jar'
