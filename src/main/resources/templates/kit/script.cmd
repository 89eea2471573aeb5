@echo off
rem See README.md. Needs a JDK {{java}} or later, and no network.
setlocal
if "%~1"=="--version" (
    echo {{version}}
    exit /b 0
)
if exist "%JAVA_HOME%\bin\java.exe" set "PATH=%JAVA_HOME%\bin;%PATH%"
set "VERSION=0"
for /f "tokens=2" %%V in ('java --full-version 2^>nul') do set "VERSION=%%V"
for /f "delims=.+-" %%V in ("%VERSION%") do set "FEATURE=%%V"
if %FEATURE% lss {{java}} (
    echo Java {{java}} or later was not found. Install a JDK, or set JAVA_HOME to the folder of the one that your IDE uses. 1>&2
    exit /b 2
)
rem Unlike cd, pushd works on a network share.
pushd "%~dp0"
set "FASTER="
{{#archived}}

rem The first check notes which classes it loads, and an archive of them makes later ones faster.
for %%F in (lib\arbiter-check.jar) do set "STAMP=%%~zF%%~tF"
set "STAMP=%STAMP:/=%"
set "STAMP=%STAMP::=%"
set "ARCHIVE=%TEMP%\arbiter-kit-%VERSION%-{{jar}}-%STAMP: =%"
set "DRAFT=%ARCHIVE%-%RANDOM%"
set FASTER=-XX:DumpLoadedClassList="%DRAFT%.txt"
if exist "%ARCHIVE%.jsa" set FASTER=-XX:SharedArchiveFile="%ARCHIVE%.jsa"
{{/archived}}
java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms64m -Xlog:disable %FASTER% -jar lib\arbiter-check.jar {{command}} --rubric assignment\rubric.yaml %*
set "STATUS=%ERRORLEVEL%"
{{#archived}}
if %STATUS% gtr 1 del /q "%DRAFT%.txt" >nul 2>&1
if not exist "%DRAFT%.txt" goto done
del /f /q "%TEMP%\arbiter-kit-*.jsa" >nul 2>&1
rem That takes seconds, so nobody waits for it, except on a network share, which popd takes away.
set "WAIT="
if "%~d0"=="\\" set "WAIT=/wait"
rem The names are put in late, so that a folder's name can hold any character.
start "" /b %WAIT% cmd /v:on /c "java -Xshare:dump -XX:SharedClassListFile="!DRAFT!.txt" -XX:SharedArchiveFile="!DRAFT!.draft" -cp lib\arbiter-check.jar >nul 2>&1 && move /y "!DRAFT!.draft" "!ARCHIVE!.jsa" >nul & del /f /q "!DRAFT!.txt" "!DRAFT!.draft"" <nul >nul 2>&1
:done
{{/archived}}
popd
exit /b %STATUS%
