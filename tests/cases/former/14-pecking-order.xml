<!-- A long mirror can only bite from the edge of a fan, so outer colours must leave before inner ones. -->
<puzzle format="1" id="pecking-order" title="Pecking Order" width="32" height="18" requires="dispersion reflection" nudge="Bite from the edges of the fan. Take red and orange before you reach for yellow.">
  <laser x="1.5" y="7" angle="42" color="white"/>
  <prism x="4.5" y="9.3" angle="110" side="3.5" dispersion="0.07"/>
  <target x="14.7" y="3" radius="0.9" needs="red orange"/>
  <target x="14.2" y="16" radius="0.9" needs="blue violet"/>
  <target x="19.4" y="16" radius="0.9" needs="yellow"/>
  <target x="29.5" y="10.85" radius="1" needs="green cyan"/>
  <wall x="5" y="16.5" width="10" height="3"/>
  <wall x="28.5" y="16.5" width="7" height="3"/>
  <wall x="5" y="1.5" width="10" height="3"/>
  <wall x="25.5" y="1.5" width="13" height="3"/>
  <tray>
    <mirror id="down-mirror" angle="135"/>
    <mirror id="steep-mirror" angle="60"/>
    <mirror id="shallow-mirror" angle="35"/>
  </tray>
  <solution>
    <move piece="down-mirror" x="16.3" y="12.5"/>
    <move piece="steep-mirror" x="21.5" y="12.65"/>
    <move piece="shallow-mirror" x="11.8" y="8.65"/>
  </solution>
</puzzle>
