<!-- Split first and filter afterwards: a filter too early starves the other target. -->
<puzzle format="1" id="fair-share" title="Fair Share" intro="A splitter passes half and reflects half. A filter passes only its colours.">
  <zone id="bay" x="16" y="9" width="20" height="10"/>
  <laser x="3" y="9" color="yellow violet"/>
  <splitter id="s" x="13" y="9" angle="100" allow="rotate"/>
  <filter id="yellow" x="8" y="9" angle="90" length="2.4" passes="yellow" allow="move" zone="bay"/>
  <filter id="violet" x="22" y="12" angle="90" length="2.4" passes="violet" allow="move" zone="bay"/>
  <target x="24" y="16" radius="0.7" needs="violet"/>
  <target x="29" y="9" radius="0.7" needs="yellow"/>
  <solution>
    <rotate piece="s" angle="16.2"/>
    <move piece="yellow" x="23" y="9"/>
    <move piece="violet" x="18.5" y="12.5"/>
  </solution>
</puzzle>
