<!-- A ring forgets where light was and keeps only its heading, so each beam must enter parallel to the way it has to leave. -->
<puzzle format="1" id="same-heading" title="Same Heading" width="24" height="13.5" ring="terminal" terminal="16,7" intro="Light that enters a ring comes out of the terminal, on the same heading." nudge="Draw a line from the terminal to a target. Enter the ring parallel to it." requires="ring">
  <laser x="11.5" y="11.5" angle="180" color="green"/>
  <laser x="11.5" y="2" angle="180" color="orange"/>
  <ring x="8" y="7"/>
  <wall x="13.5" y="6.75" width="0.8" height="13.5"/>
  <target x="19" y="11.8" radius="0.7" needs="orange"/>
  <target x="21.5" y="2.5" radius="0.7" needs="green"/>
  <tray>
    <mirror id="first" length="2" allow="rotate"/>
    <mirror id="second" length="2" allow="rotate"/>
  </tray>
  <solution>
    <move piece="first" x="2.5" y="11.5"/>
    <rotate piece="first" angle="70.4"/>
    <move piece="second" x="4.9" y="2"/>
    <rotate piece="second" angle="119"/>
  </solution>
</puzzle>
