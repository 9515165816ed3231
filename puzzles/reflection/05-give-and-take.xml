<!-- Blue needs the back of the mirror that green is using, so green must give up its direct line. -->
<!-- Foothold: only the middle mirror can see the blue target. -->
<!-- Lure: green is home from the start, but at that angle the middle mirror is no use to blue. -->
<puzzle format="1" id="give-and-take" title="Give and Take" width="24" height="14" requires="both-faces hub bank" nudge="Only the middle mirror can see the blue target. Green has more than one way home.">
  <pit x="8.5" y="2.5" width="9" height="4"/>
  <laser x="2" y="7" color="green"/>
  <laser x="2" y="2.5" color="blue"/>
  <mirror id="hub" x="12" y="7" angle="22.5" allow="rotate"/>
  <mirror id="bank" x="7.5" y="11.5" angle="135" length="2.4" allow="rotate"/>
  <target x="16.5" y="11.5" radius="0.8" needs="green"/>
  <target x="22" y="7" radius="0.8" needs="blue"/>
  <wall x="21" y="11.75" width="6" height="4.5"/>
  <wall x="21" y="2.25" width="6" height="4.5"/>
  <wall x="18.25" y="8.5" width="2.5" height="2"/>
  <wall x="18.25" y="5.5" width="2.5" height="2"/>
  <wall x="2.5" y="11.75" width="5" height="4.5"/>
  <tray>
    <mirror id="spare" angle="90" length="2.4" allow="rotate"/>
  </tray>
  <solution>
    <rotate piece="hub" angle="67.5"/>
    <move piece="spare" x="16.5" y="2.5"/>
    <rotate piece="spare" angle="67.5"/>
    <rotate piece="bank" angle="67.5"/>
  </solution>
</puzzle>
