<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/people">
    <file>mr-character-card.ui</file>
  </gresource>
</gresources>
