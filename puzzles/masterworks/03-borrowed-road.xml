<!-- Green is home from the start, but red needs its lane, so green must leave by the back of one mirror and return
     by the back of another. -->
<!-- Foothold: The clear targets want red alone, so a mirror stands on each side of them. Each of the two turns
     green as well.
     Lure: Leading green round on one side only. Then it cannot use the backs of both of red's mirrors, and needs a
     sixth. -->
<puzzle format="1" id="borrowed-road" title="Borrowed Road" requires="both-faces"
        intro="A clear target wants its own colour and no other. These mirrors have finer notches."
        nudge="Send red through its clear targets first. Where does green go, and where must it come back?">
  <sockets id="board" points="
    5.2,15.2353829072 8.8,15.2353829072 12.4,15.2353829072 19.6,15.2353829072 23.2,15.2353829072
    10.6,12.1176914536 14.2,12.1176914536 25,12.1176914536
    5.2,9 8.8,9 12.4,9 19.6,9 23.2,9 26.8,9
    7,5.8823085464 17.8,5.8823085464 21.4,5.8823085464
    8.8,2.7646170928 12.4,2.7646170928 19.6,2.7646170928 23.2,2.7646170928"/>
  <laser x="1.6" y="9" angle="0" color="green"/>
  <laser x="1.6" y="15.2353829072" angle="0" color="red"/>
  <mirror x="26.8" y="2.7646170928" angle="150" length="1.8"/>
  <target x="30.4" y="9" radius="0.7" needs="green"/>
  <target x="30.4" y="2.76" radius="0.7" needs="red"/>
  <target x="14.2" y="9" radius="0.45" needs="red" clear="true"/>
  <target x="17.8" y="9" radius="0.45" needs="red" clear="true"/>
  <wall x="2" y="3.4" width="4" height="6.8"/>
  <wall x="30" y="14.6" width="4" height="6.8"/>
  <wall x="5.25" y="2.1" width="2.5" height="4.2"/>
  <wall x="26.75" y="15.9" width="2.5" height="4.2"/>
  <wall x="2" y="12.1" width="4" height="1.8"/>
  <wall x="30" y="5.9" width="4" height="1.8"/>
  <tray>
    <mirror id="mirror-1" length="1.8" angle="150" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-2" length="1.8" angle="150" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-3" length="1.8" angle="150" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-4" length="1.8" angle="150" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-5" length="1.8" angle="150" allow="rotate" angle-step="30" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="8.8" y="9"/>
    <move piece="mirror-2" x="12.4" y="2.76"/>
    <rotate piece="mirror-2" angle="0"/>
    <move piece="mirror-3" x="19.6" y="15.24"/>
    <rotate piece="mirror-3" angle="0"/>
    <move piece="mirror-4" x="23.2" y="9"/>
    <move piece="mirror-5" x="5.2" y="15.24"/>
  </solution>
</puzzle>
