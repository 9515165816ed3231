<!-- A fan of colours must travel before one can be picked from it. -->
<puzzle format="1" id="pick-of-the-bunch" title="Pick of the Bunch" width="32" height="18" requires="prism picker dispersion" tutorial="true" intro="White is seven colours, and glass bends each by a different amount." nudge="Near the prism the colours are too crowded. Fetch green from far away.">
  <laser x="2" y="13" angle="15" color="white"/>
  <prism id="prism" x="7" y="14" angle="60" side="4" dispersion="0.06" allow="rotate"/>
  <wall x="5.5" y="10" width="11" height="1"/>
  <target x="30" y="8.6" radius="0.5" needs="red"/>
  <target x="4" y="5" radius="1.2" needs="green"/>
  <wall x="24" y="16" width="16" height="4"/>
  <tray>
    <mirror id="picker" length="3" allow="rotate"/>
  </tray>
  <solution>
    <rotate piece="prism" angle="90"/>
    <move piece="picker" x="26" y="6.6"/>
    <rotate piece="picker" angle="80.9"/>
  </solution>
</puzzle>
