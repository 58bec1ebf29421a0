<?xml version="1.0" encoding="UTF-8"?>
<!-- The icon view keeps its files out of the accessibility tree. -->
<channel name="thunar" version="1.0">
  <property name="default-view" type="string" value="ThunarDetailsView"/>
  <property name="last-view" type="string" value="ThunarDetailsView"/>
</channel>
