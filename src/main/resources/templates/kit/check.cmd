@echo off
rem Checks your work on the visible cases. Needs a JDK {{java}} or later, and no network.
setlocal
cd /d "%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar lib\arbiter-check.jar check . --rubric assignment\rubric.yaml %*
exit /b %ERRORLEVEL%
