<!-- Both faces of a mirror reflect. -->
<puzzle format="1" id="two-faced" title="Two-Faced" intro="Take the mirror from the tray. One is enough.">
  <laser x="3" y="9" color="red"/>
  <laser x="14" y="16.5" angle="270" color="green"/>
  <pit x="26" y="5" width="8" height="6"/>
  <target x="17.5" y="2.9" radius="0.7" needs="red"/>
  <target x="24.4" y="15" radius="0.7" needs="green"/>
  <tray>
    <mirror id="m" angle="120" allow="rotate"/>
  </tray>
  <solution>
    <move piece="m" x="14" y="9"/>
    <rotate piece="m" angle="150"/>
  </solution>
</puzzle>
