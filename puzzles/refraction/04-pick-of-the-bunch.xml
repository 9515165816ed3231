<!-- A fan of colours must travel before one can be picked from it. -->
<puzzle format="1" id="pick-of-the-bunch" title="Pick of the Bunch" intro="White is seven colours, and glass bends each by a different amount.">
  <laser x="3" y="11" angle="15"/>
  <prism x="8" y="12" angle="90" side="4"/>
  <mirror id="m" x="27" y="4.4" angle="30" length="6" allow="rotate"/>
  <wall x="9" y="6.5" width="10" height="0.8"/>
  <target x="6" y="2.5" radius="0.6" needs="green"/>
  <solution>
    <rotate piece="m" angle="81.7"/>
  </solution>
</puzzle>
