<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-b2scene+yaml">
    <comment>b2scene scene</comment>
    <sub-class-of type="application/x-yaml"/>
    <sub-class-of type="application/yaml"/>
    <icon name="b2scene"/>
    <magic priority="60"><match type="string" offset="0:512" value="b2scene:"/></magic>
  </mime-type>
  <!-- The name that Tiled gives it, for where Tiled is not installed. -->
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled map in JSON</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
</mime-info>
