<!-- A mirror laid along a crossing reflects on both faces, so two beams trade paths. Two trades move all three. -->
<puzzle format="1" id="plait" title="Plait" width="24" height="14" requires="both-faces" intro="A mirror shines on both faces." nudge="Red wants the rest of the path that blue takes. Where do they meet? Then look at the other two.">
  <pit x="16.5" y="5.5" points="-2.5,0 0,-2.5 2.5,0 0,2.5"/>
  <laser x="3" y="10" angle="45" color="red"/>
  <laser x="3" y="7" angle="315" color="green"/>
  <laser x="3" y="4" angle="45" color="blue"/>
  <repeat count="3" x="4.5" y="11.5" step="6,0">
    <mirror x="0" y="0" length="2.4"/>
    <wall x="0" y="1.35" width="2.4" height="2.3"/>
  </repeat>
  <repeat count="3" x="7.5" y="2.5" step="6,0">
    <mirror x="0" y="0" length="2.4"/>
    <wall x="0" y="-1.35" width="2.4" height="2.3"/>
  </repeat>
  <target x="21" y="10" radius="0.7" needs="green"/>
  <target x="21" y="7" radius="0.7" needs="blue"/>
  <target x="21" y="4" radius="0.7" needs="red"/>
  <tray>
    <mirror id="spare" angle="60" length="2.4" allow="rotate"/>
    <mirror id="second" angle="120" length="2.4" allow="rotate"/>
  </tray>
  <solution>
    <move piece="spare" x="7.5" y="8.5"/>
    <rotate piece="spare" angle="0"/>
    <move piece="second" x="10.5" y="5.5"/>
    <rotate piece="second" angle="0"/>
  </solution>
</puzzle>
