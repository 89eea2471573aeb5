@echo off
rem Builds Arbiter when its source has changed, then runs it.
setlocal
set "JAR=%~dp0target\arbiter.jar"
set "JAVA=java"
if not exist "%JAVA_HOME%\bin\java.exe" set "JAVA_HOME="
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

pushd "%~dp0"
if not exist "%JAR%" goto build
powershell -NoProfile -Command "$t = (Get-Item target\arbiter.jar).LastWriteTime; exit @(Get-ChildItem -Recurse .\src\main, .\testcases, .\handout, .\assignments, .\examples, .\schemas; Get-Item pom.xml, rubric.yaml).Where({$_.LastWriteTime -gt $t}).Count"
if not errorlevel 1 goto run

:build
echo Building Arbiter... 1>&2
set "MAVEN=.\mvnw.cmd"
where /q mvn && set "MAVEN=mvn"
if exist target\classes\bundled rmdir /s /q target\classes\bundled
call %MAVEN% -B -q -Dquick -Dmaven.test.skip package 1>&2
if errorlevel 1 (
    echo The build failed. Arbiter needs a JDK 17 or later. 1>&2
    exit /b 2
)

:run
popd
rem Only the machine player runs long enough to repay the optimising compiler.
set "TIER=1"
if "%~1"=="play" set "TIER=4"
if "%~1"=="tournament" set "TIER=4"
"%JAVA%" -XX:+UseSerialGC -XX:TieredStopAtLevel=%TIER% %ARBITER_JAVA_OPTIONS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
