@echo off
rem Runs the command line with the Java of JAVA_HOME, or else of the PATH.
rem JOUNCE_OPTS holds extra JVM flags.
setlocal

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -cp "%~dp0lib\*" --dry-run dev.jounce.bench.Main >nul 2>&1
if errorlevel 1 (
  echo jounce: no Java 22 or newer found: install one, such as Temurin 25, and set JAVA_HOME 1>&2
  exit /b 1
)

rem jMonkeyEngine and Libbulletjme have classes of the same names, so only windows get the former.
set "jars=%~dp0lib\*"
if "%~1"=="view" set "jars=%~dp0lib\window\*;%jars%"
if "%~1"=="traffic" set "jars=%~dp0lib\window\*;%jars%"

"%java%" --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED %JOUNCE_OPTS% -cp "%jars%" dev.jounce.bench.Main %*
exit /b %errorlevel%
