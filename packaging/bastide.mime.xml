<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and the French are model-written. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bastide-game">
    <comment>Bastide game</comment>
    <comment xml:lang="de">Bastide-Partie</comment>
    <comment xml:lang="fr">Partie de Bastide</comment>
    <sub-class-of type="application/json"/>
    <icon name="bastide"/>
    <glob pattern="*.bastide"/>
  </mime-type>
</mime-info>
