<!-- Two filters clean three beams: one stands before a fork, and the other on a crossing that the mirror makes. -->
<puzzle format="1" id="common-ground" title="Common Ground" width="28" height="16" requires="double-duty warm cool" intro="A filter passes only its own colours. A target wants exactly the mix it shows." nudge="Green is what both filters let through, so each has two beams to clean.">
  <pit x="21" y="8" points="-2.5,0 0,-2.5 2.5,0 0,2.5"/>
  <laser x="2" y="8" color="red green blue"/>
  <splitter x="5" y="8" angle="22.5" length="2.4"/>
  <splitter x="10" y="8" angle="157.5" length="2.4"/>
  <mirror x="10" y="13" length="2.4"/>
  <mirror id="low" x="15.5" y="2.5" angle="150" length="2.4" allow="rotate"/>
  <target x="20.5" y="2.5" radius="0.8" needs="red green"/>
  <target x="25.5" y="12.5" radius="0.8" needs="green"/>
  <target x="25.5" y="8" radius="0.8" needs="green blue"/>
  <wall x="10" y="14.6" width="2.4" height="2.8"/>
  <wall x="3.5" y="1" width="7" height="2"/>
  <wall x="2.5" y="3" width="5" height="2"/>
  <wall x="3.5" y="15" width="7" height="2"/>
  <wall x="2.5" y="13" width="5" height="2"/>
  <wall x="19" y="15" width="6" height="2"/>
  <wall x="19" y="13" width="2" height="2"/>
  <tray>
    <filter id="warm" angle="90" length="2.6" passes="red green"/>
    <filter id="cool" angle="90" length="2.6" passes="green blue"/>
  </tray>
  <solution>
    <rotate piece="low" angle="0"/>
    <move piece="warm" x="18" y="5"/>
    <move piece="cool" x="7.5" y="8"/>
  </solution>
</puzzle>
