@echo off
rem Runs the kifu command from the folder that it was unpacked to, which may be read-only.
rem JAVA_HOME picks the JDK; JAVA_OPTS passes options such as -Xmx256m to it.
setlocal
set "KIFU_JAVA=java"
if defined JAVA_HOME set "KIFU_JAVA=%JAVA_HOME%\bin\java"
set "KIFU_JAR=%~dp0..\lib\kifukit-${project.version}-cli.jar"

rem Java 19 and newer keep an archive of the loaded classes by themselves. An older one that is told
rem of an archive that does not exist stops using its own too. Asking for the version starts no JVM.
set KIFU_SHARING=-XX:+AutoCreateSharedArchive "-XX:SharedArchiveFile=%LOCALAPPDATA%\kifukit-${project.version}.jsa"
"%KIFU_JAVA%" --full-version 2>nul | findstr /c:" 17" /c:" 18" >nul && set "KIFU_SHARING="

"%KIFU_JAVA%" -XX:+IgnoreUnrecognizedVMOptions %KIFU_SHARING% -Xlog:disable -XX:-UsePerfData -XX:FreqInlineSize=80 -XX:InlineSmallCode=600 %JAVA_OPTS% -jar "%KIFU_JAR%" %*
exit /b %ERRORLEVEL%
