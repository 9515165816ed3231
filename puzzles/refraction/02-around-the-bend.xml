<!-- A prism bends light toward its base. -->
<puzzle format="1" id="around-the-bend" title="Around the Bend" intro="Faces that are not parallel change the heading.">
  <laser x="3" y="14" color="orange"/>
  <wall x="14" y="5" width="2" height="10"/>
  <target x="27" y="4" radius="0.8" needs="orange"/>
  <tray>
    <prism id="p" angle="85" side="4"/>
  </tray>
  <solution>
    <move piece="p" x="12" y="13.6"/>
  </solution>
</puzzle>
