<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/rules">
    <file>mr-rules-chooser.ui</file>
    <file>mr-rules-form.ui</file>
    <file>mr-rules-notice.ui</file>
    <file>rules.css</file>
  </gresource>
</gresources>
