<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sokoban">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sokoban"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.sok"/>
  </mime-type>
  <mime-type type="application/x-sokoban+xml">
    <comment>Sokoban levels in XML</comment>
    <sub-class-of type="application/xml"/>
    <icon name="sokoban"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
