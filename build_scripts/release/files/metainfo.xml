<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{app_id}</id>
  <name>Rookery</name>
  <summary>{summary}</summary>
  <developer_name>{authors}</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play Spider, Penguin and many more patience games. A solver gives hints and tells you whether a
      deal can still be won, tutorials teach the rules, and every move is saved and can be undone.
    </p>
  </description>
  <launchable type="desktop-id">{app_id}.desktop</launchable>
  <provides>
    <binary>rookery</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
