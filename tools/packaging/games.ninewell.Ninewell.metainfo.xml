<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.ninewell.Ninewell</id>
  <name>Ninewell</name>
  <summary>Fill rows with falling pieces</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      A falling-block game with a classic well of nine columns, five modes under modern rules, and
      matches against the computer, a friend beside you or one on the network.
    </p>
    <p>
      Every game is a replay that proves its score. After a loss, a coach shows where it went wrong
      and lets you try again from there.
    </p>
  </description>
  <launchable type="desktop-id">ninewell.desktop</launchable>
  <provides>
    <binary>ninewell</binary>
    <binary>ninewell-console</binary>
    <mediatype>application/x-ninewell-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
</component>
