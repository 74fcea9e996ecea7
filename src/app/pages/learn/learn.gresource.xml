<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/learn">
    <file>learn.css</file>
    <file preprocess="xml-stripblanks">mr-names-form.ui</file>
    <file preprocess="xml-stripblanks">mr-pad-page.ui</file>
    <file preprocess="xml-stripblanks">mr-pad-round-page.ui</file>
    <file preprocess="xml-stripblanks">mr-pad-setup-page.ui</file>
    <file preprocess="xml-stripblanks">mr-position-editor.ui</file>
    <file preprocess="xml-stripblanks">mr-puzzle-grade.ui</file>
    <file preprocess="xml-stripblanks">mr-puzzle-page.ui</file>
    <file preprocess="xml-stripblanks">mr-puzzles-page.ui</file>
    <file preprocess="xml-stripblanks">mr-sheet-page.ui</file>
    <file preprocess="xml-stripblanks">mr-tile-field.ui</file>
    <file preprocess="xml-stripblanks">mr-tutorial-page.ui</file>
  </gresource>
</gresources>
