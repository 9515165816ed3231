<!-- Two wired lasers can keep each other alight, once a third has started one of them. -->
<puzzle format="1" id="jump-start" title="Jump Start" requires="double-duty green-key violet-key"
        intro="A wired laser shines only while its switch is lit."
        nudge="Red is needed only for a moment. Where could one splitter let green and violet feed each other?">
  <laser x="3" y="16" angle="270" color="red"/>
  <mirror id="starter" x="3" y="4" angle="100" length="2.4" allow="rotate"/>
  <laser id="green" x="10" y="16" angle="315" color="green" wire="green-key"/>
  <laser id="violet" x="24" y="16" angle="225" color="violet" wire="violet-key"/>
  <switch id="violet-key" x="29" y="10" radius="0.8" color="green"/>
  <switch id="green-key" x="16.4" y="16" radius="0.8" color="red violet"/>
  <target x="24" y="2" radius="0.7" needs="green"/>
  <target x="10" y="2" radius="0.7" needs="violet"/>
  <target x="20.6" y="2.8" radius="0.8" needs="red"/>
  <wall x="17" y="2.5" width="1" height="5"/>
  <wall x="29" y="13" width="6" height="1"/>
  <wall x="29" y="6.5" width="6" height="1"/>
  <tray>
    <splitter id="link" angle="90" length="2.4" allow="rotate"/>
  </tray>
  <solution>
    <move piece="link" x="17" y="9"/>
    <rotate piece="link" angle="160"/>
    <rotate piece="starter" angle="155.9"/>
    <wait seconds="1"/>
    <rotate piece="starter" angle="144.8"/>
  </solution>
</puzzle>
