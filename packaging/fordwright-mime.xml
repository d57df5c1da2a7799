<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fordwright-map">
    <comment>Fordwright map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fordwright"/>
  </mime-type>
</mime-info>
