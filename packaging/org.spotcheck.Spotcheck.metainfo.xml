<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.spotcheck.Spotcheck</id>
  <name>Spotcheck</name>
  <summary>Review microarray scans and call genes</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Spotcheck takes microarray scans, or the tables of other programs, to a gene list. It finds
      the grid, measures every spot, learns from your labels which spots to trust, normalises the ratios and
      calls genes. Every gene can be traced to its pixels.
    </p>
  </description>
  <launchable type="desktop-id">spotcheck.desktop</launchable>
  <provides>
    <binary>spotcheck</binary>
    <mediatype>application/x-spotcheck-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
