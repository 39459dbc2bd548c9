@echo off
rem Runs the kifu command from the folder that it was unpacked to, which may be read-only.
rem JAVA_HOME picks the JDK; JAVA_OPTS passes options such as -Xmx256m to it.
setlocal
set "KIFU_JAVA=java"
if defined JAVA_HOME set "KIFU_JAVA=%JAVA_HOME%\bin\java"
set "KIFU_JAR=%~dp0..\lib\kifukit-${project.version}-cli.jar"
set "KIFU_ARCHIVE=%LOCALAPPDATA%\kifukit-${project.version}.jsa"

rem Java 19 and newer keep an archive of the loaded classes by themselves; older ones skip that option.
"%KIFU_JAVA%" -XX:+IgnoreUnrecognizedVMOptions -XX:+AutoCreateSharedArchive "-XX:SharedArchiveFile=%KIFU_ARCHIVE%" -Xlog:disable -XX:-UsePerfData -XX:FreqInlineSize=50 %JAVA_OPTS% -jar "%KIFU_JAR%" %*
exit /b %ERRORLEVEL%
