<!-- Glass that touches a light pipe lets out the beam that bounces there. -->
<puzzle format="1" id="wiretap" title="Wiretap" width="32" height="18" requires="total-internal-reflection" max-internal-reflections="16" intro="Where two glasses touch there is no face, and the light goes straight across." nudge="Each tap throws light its own way. Trace back from a target to a bounce of its colour.">
  <laser x="2.6" y="4.2" angle="59.4" color="red"/>
  <laser x="1.6" y="4" angle="59.4" color="yellow"/>
  <laser x="2.6" y="13.8" angle="300.6" color="green"/>
  <laser x="1.6" y="14" angle="300.6" color="violet"/>
  <prism id="pipe" x="16" y="9" points="-11,-1.5 11,-1.5 11,1.5 -11,1.5" dispersion="0"/>
  <prism id="upright-tap" x="23.7" y="11.5" points="-1.3,-1 0.3,-1 1.3,1 -0.3,1" dispersion="0" allow="move" rail="6.5,11.5 26,11.5"/>
  <prism id="shallow-tap" x="19.9" y="11.5" points="-0.8,-1 0.8,-1 1.9,-0.2 0.8,1.4 -0.8,0.3" dispersion="0" allow="move" rail="6.5,11.5 26,11.5"/>
  <prism id="steep-tap" x="23.2" y="6.5" points="-0.8,1 -0.8,-1 0.8,-1 0.8,1" dispersion="0" allow="move" rail="6.5,6.5 26,6.5"/>
  <target x="11.9" y="16" radius="0.6" needs="violet"/>
  <target x="24.5" y="16" radius="0.6" needs="red"/>
  <target x="20.1" y="2.3" radius="0.6" needs="green"/>
  <target x="30.2" y="2.4" radius="0.6" needs="yellow"/>
  <wall x="6.5" y="16.5" width="5" height="3"/>
  <wall x="18" y="16.5" width="6" height="3"/>
  <wall x="29.5" y="16.5" width="5" height="3"/>
  <wall x="10.5" y="1.5" width="13" height="3"/>
  <wall x="25" y="1.5" width="4" height="3"/>
  <solution>
    <move piece="upright-tap" x="11.2" y="11.5"/>
    <move piece="shallow-tap" x="16.7" y="11.5"/>
    <move piece="steep-tap" x="16.8" y="6.5"/>
  </solution>
</puzzle>
