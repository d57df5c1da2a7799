@echo off
rem Opens .fordwright files with Fordwright, and offers it under Open With for .yaml, for this user only.
rem Run it again if you move this folder.
set "classes=HKCU\Software\Classes"
set "editor=%~dp0Fordwright editor.exe"
reg add "%classes%\Fordwright.Map" /ve /d "Fordwright map" /f >nul
reg add "%classes%\Fordwright.Map\DefaultIcon" /ve /d "%editor%,0" /f >nul
reg add "%classes%\Fordwright.Map\shell\open\command" /ve /d "\"%editor%\" \"%%1\"" /f >nul
reg add "%classes%\.fordwright" /ve /d "Fordwright.Map" /f >nul
reg add "%classes%\.yaml\OpenWithProgids" /v "Fordwright.Map" /t REG_SZ /f >nul
reg add "%classes%\.yml\OpenWithProgids" /v "Fordwright.Map" /t REG_SZ /f >nul
echo Maps now open with Fordwright.
pause
