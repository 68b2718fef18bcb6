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
  <mime-type type="application/x-bastide-assignment">
    <comment>Bastide assignment</comment>
    <comment xml:lang="de">Bastide-Auftrag</comment>
    <comment xml:lang="fr">Devoir de Bastide</comment>
    <sub-class-of type="text/plain"/>
    <icon name="bastide"/>
    <glob pattern="*.assignment"/>
  </mime-type>
  <mime-type type="application/x-jcloisterzone-game">
    <comment>JCloisterZone game</comment>
    <comment xml:lang="de">JCloisterZone-Partie</comment>
    <comment xml:lang="fr">Partie de JCloisterZone</comment>
    <sub-class-of type="application/json"/>
    <!-- Below the usual 50, so that a type that JCloisterZone installs comes first. -->
    <glob pattern="*.jcz" weight="40"/>
  </mime-type>
</mime-info>
