@echo off
rem See README.md. Needs a JDK {{java}} or later, and no network.
setlocal
cd /d "%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar lib\arbiter-check.jar {{command}} --rubric assignment\rubric.yaml %*
exit /b %ERRORLEVEL%
