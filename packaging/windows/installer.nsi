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

Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!define PROGRAMS "Software\Microsoft\Windows\CurrentVersion\Uninstall\Spotcheck"
!define TYPE "Software\Classes\Spotcheck.Project"

Function .onInit
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Spotcheck"
    MessageBox MB_OKCANCEL "Install Spotcheck ${VERSION} in $INSTDIR?" /SD IDOK IDOK +2
    Abort
FunctionEnd

Section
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
    ; Only what was installed goes, in case someone has saved work beside it.
    !include installed.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Spotcheck.lnk"
    DeleteRegKey HKCU "Software\Classes\.spotcheck"
    DeleteRegKey HKCU "${TYPE}"
    DeleteRegKey HKCU "${PROGRAMS}"
    DeleteRegKey HKCU "Software\Spotcheck"
    ; Unsaved work stays, if there is any.
    RMDir /r "$APPDATA\Spotcheck\Spotcheck\demo"
    RMDir /r "$APPDATA\Spotcheck\Spotcheck\protein-demo"
    RMDir "$APPDATA\Spotcheck\Spotcheck\recovery"
    RMDir "$APPDATA\Spotcheck\Spotcheck"
    RMDir "$APPDATA\Spotcheck"
SectionEnd
