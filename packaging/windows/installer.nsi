; Installs for one user, in a folder of its own, so it needs no administrator and its removal takes nothing else.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Spotcheck
OutFile "../${NAME}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Spotcheck"
Icon "${ICON}"
UninstallIcon "${ICON}"

!include WinVer.nsh

Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!define PROGRAMS "Software\Microsoft\Windows\CurrentVersion\Uninstall\Spotcheck"
!define TYPE "Software\Classes\Spotcheck.Project"

!define VERSION_1903_BUILD 18362 ; The first in which a program's text can be UTF-8.

; A running program cannot be deleted, and nor can its libraries.
!macro removeProgramsOrStop
    retry:
    ClearErrors
    Delete "$INSTDIR\spotcheck.exe"
    IfErrors running
    Delete "$INSTDIR\spotcheck.com"
    IfErrors 0 removed
    running:
    MessageBox MB_RETRYCANCEL "Spotcheck is running. Close it, and try again." /SD IDCANCEL IDRETRY retry
    Abort "Spotcheck is still running."
    removed:
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} ${VERSION_1903_BUILD}
        MessageBox MB_OK "Spotcheck needs Windows 10, version 1903, or later." /SD IDOK
        Abort
    ${EndIf}
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Spotcheck"
    MessageBox MB_OKCANCEL "Install Spotcheck ${VERSION} in $INSTDIR?" /SD IDOK IDOK +2
    Abort
FunctionEnd

Section
    !insertmacro removeProgramsOrStop
    SetOutPath $INSTDIR
    File /r "${NAME}/"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Spotcheck.lnk" "$INSTDIR\spotcheck.exe"
    WriteRegStr HKCU "Software\Classes\.spotcheck" "" "Spotcheck.Project"
    WriteRegStr HKCU "${TYPE}" "" "Spotcheck project"
    WriteRegStr HKCU "${TYPE}\DefaultIcon" "" "$INSTDIR\spotcheck.exe,0"
    WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"$INSTDIR\spotcheck.exe" "%1"'
    WriteRegStr HKCU "${PROGRAMS}" DisplayName Spotcheck
    WriteRegStr HKCU "${PROGRAMS}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${PROGRAMS}" DisplayIcon "$INSTDIR\spotcheck.exe"
    WriteRegStr HKCU "${PROGRAMS}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

Section Uninstall
    !insertmacro removeProgramsOrStop
    ; Only what was installed goes, in case someone has saved work beside it.
    !include installed.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Spotcheck.lnk"
    DeleteRegKey HKCU "Software\Classes\.spotcheck"
    DeleteRegKey HKCU "${TYPE}"
    DeleteRegKey HKCU "${PROGRAMS}"
    DeleteRegKey HKCU "Software\Spotcheck"
    RMDir /r "$LOCALAPPDATA\cache\spotcheck" ; Measurements that can be made again.
    RMDir "$LOCALAPPDATA\cache"
    ; Unsaved work stays, if there is any.
    RMDir /r "$APPDATA\Spotcheck\Spotcheck\demo"
    RMDir /r "$APPDATA\Spotcheck\Spotcheck\protein-demo"
    RMDir "$APPDATA\Spotcheck\Spotcheck\recovery"
    RMDir "$APPDATA\Spotcheck\Spotcheck"
    RMDir "$APPDATA\Spotcheck"
SectionEnd
