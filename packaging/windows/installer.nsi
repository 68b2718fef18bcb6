# Installs Bastide for one user, with no administrator. `package` defines VERSION, OUTPUT, ICON, PICTURE, FOLDER, which
# holds the files, and REMOVALS, which deletes each by name. The German and the French are model-written.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off
Name Bastide
BrandingText "Bastide ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Bastide"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Bastide"
!define TYPE "Bastide.Game"
!define ASSIGNMENT "Bastide.Assignment"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_PAGE_HEADER_TEXT "Bastide ${VERSION}"
!define MUI_PAGE_HEADER_SUBTEXT "$(summary)"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(welcome)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bastide.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(games_stay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
LangString summary 0 "Carcassonne, with every point explained"
LangString welcome 0 "This installs Bastide for you alone, so it needs no administrator. Any games that you have saved stay as they are."
LangString games_stay 0 "This removes Bastide. Your saved games and settings stay."
LangString still_open 0 "Bastide is still open. Close it, and try again."
LangString type_name 0 "Bastide game"
LangString assignment_name 0 "Bastide assignment"
!insertmacro MUI_LANGUAGE German
LangString summary 0 "Carcassonne – jeder Punkt wird erklärt"
LangString welcome 0 "Bastide wird nur für dieses Konto installiert und braucht daher keine Administratorrechte. Gespeicherte Partien bleiben, wie sie sind."
LangString games_stay 0 "Bastide wird entfernt. Gespeicherte Partien und Einstellungen bleiben erhalten."
LangString still_open 0 "Bastide ist noch geöffnet. Bitte schließen und erneut versuchen."
LangString type_name 0 "Bastide-Partie"
LangString assignment_name 0 "Bastide-Auftrag"
!insertmacro MUI_LANGUAGE French
LangString summary 0 "Carcassonne, chaque point étant expliqué"
LangString welcome 0 "Bastide s’installe pour vous uniquement, sans droits d’administrateur. Vos parties enregistrées restent telles quelles."
LangString games_stay 0 "Bastide va être supprimé. Vos parties enregistrées et vos réglages sont conservés."
LangString still_open 0 "Bastide est encore ouvert. Fermez-le, puis réessayez."
LangString type_name 0 "Partie de Bastide"
LangString assignment_name 0 "Devoir de Bastide"

# A program that is running can't be deleted, and nothing else should change until it can.
!macro DeleteProgram
  ${Do}
    Delete "$INSTDIR\bastide.exe"
    ${IfNot} ${FileExists} "$INSTDIR\bastide.exe"
      ${Break}
    ${EndIf}
    ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_open)" /SD IDCANCEL IDCANCEL ${||} Abort ${|}
  ${Loop}
!macroend

Section
  !insertmacro DeleteProgram
  # Only an older version's own uninstaller knows all its files.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall-bastide.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall-bastide.exe"
  CreateShortcut "$SMPROGRAMS\Bastide.lnk" "$INSTDIR\bastide.exe" "" "" 0 SW_SHOWNORMAL "" "$(summary)"

  WriteRegStr HKCU "Software\Classes\.bastide" "" "${TYPE}"
  WriteRegStr HKCU "Software\Classes\${TYPE}" "" "$(type_name)"
  WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\bastide.exe,0"
  WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\bastide.exe" --desktop "%1"'
  WriteRegStr HKCU "Software\Classes\.assignment" "" "${ASSIGNMENT}"
  WriteRegStr HKCU "Software\Classes\${ASSIGNMENT}" "" "$(assignment_name)"
  WriteRegStr HKCU "Software\Classes\${ASSIGNMENT}\DefaultIcon" "" "$INSTDIR\bastide.exe,0"
  WriteRegStr HKCU "Software\Classes\${ASSIGNMENT}\shell\open\command" "" '"$INSTDIR\bastide.exe" --desktop "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Bastide
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\bastide.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Bastide authors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-bastide.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-bastide.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

# It deletes only what was installed, since a game may have been saved among those files.
Section Uninstall
  !insertmacro DeleteProgram
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall-bastide.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Bastide.lnk"

  ReadRegStr $0 HKCU "Software\Classes\.bastide" ""
  ${If} $0 == "${TYPE}"
    DeleteRegKey HKCU "Software\Classes\.bastide"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${TYPE}"
  ReadRegStr $0 HKCU "Software\Classes\.assignment" ""
  ${If} $0 == "${ASSIGNMENT}"
    DeleteRegKey HKCU "Software\Classes\.assignment"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${ASSIGNMENT}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${NotifyShell_AssocChanged}
SectionEnd
