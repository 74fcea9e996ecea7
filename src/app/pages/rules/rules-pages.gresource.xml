<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/rules">
    <file>mr-house-rules-page.ui</file>
    <file>mr-rule-set-page.ui</file>
    <file>mr-rules-trial.ui</file>
  </gresource>
</gresources>
